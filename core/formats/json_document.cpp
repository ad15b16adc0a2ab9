#include "formats/json_document.h"

#include "formats/typed_text.h"

#include <QFile>
#include <QJsonDocument>

namespace ttt {

namespace {

QJsonObject withLowerCaseFields(const QJsonObject& object)
{
    QJsonObject lowered;
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QJsonValue value = field.value();
        lowered[field.key().toLower()] =
            value.isObject() ? withLowerCaseFields(value.toObject()) : value;
    }
    return lowered;
}

} // namespace

Expected<QString, FileError> readTextFile(const QString& path, qsizetype mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    const QByteArray bytes = file.read(mostBytes + 1);
    if (file.error() != QFile::NoError)
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    if (bytes.size() > mostBytes)
        return FileError{FileError::Kind::TooLarge};
    const QString text = decodeText(bytes);
    if (text.contains(QChar::Null))
        return FileError{FileError::Kind::NotText};
    return text;
}

Expected<QJsonObject, FileError> parseDocument(const QString& text, const FileFormat& format)
{
    const QByteArray utf8 = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return FileError{FileError::Kind::TooDeep};
    if (error.error != QJsonParseError::NoError)
        return FileError{FileError::Kind::BadJson,
                         QString::number(utf8.left(error.offset).count('\n') + 1)};

    const QJsonObject object = withLowerCaseFields(document.object());
    if (keyword(object["format"]) != format.name)
        return FileError{FileError::Kind::WrongFormat};
    const double version = object["version"].toDouble();
    if (version > format.version)
        return FileError{FileError::Kind::NewerVersion, QString::number(version)};
    if (version < 1)
        return FileError{FileError::Kind::BadField, "version"};
    return object;
}

QJsonObject inEnvelope(QJsonObject content, const FileFormat& format)
{
    content["format"] = format.name;
    content["version"] = format.version;
    return content;
}

QString keyword(const QJsonValue& value)
{
    return normalised(value.toString());
}

} // namespace ttt
