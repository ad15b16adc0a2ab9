# Run by CPack on the staged files: puts the documentation in the form that Debian policy asks for.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${CPACK_PACKAGE_NAME})
file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(RENAME ${doc}/CHANGELOG.md ${doc}/NEWS)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
"${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. NEWS.gz says what is new, and how to upgrade.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${doc}/NEWS ${pages}
    COMMAND_ERROR_IS_FATAL ANY)
