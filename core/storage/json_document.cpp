#include "storage/json_document.h"

#include "rules/typed_text.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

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

Expected<QByteArray, FileError> readSmallFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    const QByteArray bytes = file.read(maxDocumentBytes + 1);
    if (file.error() != QFile::NoError)
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    if (bytes.size() > maxDocumentBytes)
        return FileError{FileError::Kind::TooLarge};
    return bytes;
}

Expected<QString, FileError> decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return FileError{FileError::Kind::NotText};
    return text;
}

Expected<QJsonObject, FileError> parseDocument(const QString& text, const FileFormat& format)
{
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return FileError{FileError::Kind::TooDeep};
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = utf8.left(error.offset).trimmed().count('\n') + 1;
        return FileError{FileError::Kind::BadJson, QString::number(line)};
    }

    const QJsonObject object = withLowerCaseFields(document.object());
    if (keyword(object["format"]) != format.name)
        return FileError{FileError::Kind::WrongFormat};
    const double version = object["version"].toDouble();
    if (version > format.newestVersion)
        return FileError{FileError::Kind::NewerVersion, QString::number(version)};
    if (version < 1)
        return FileError{FileError::Kind::BadField, "version"};
    return object;
}

QJsonObject inEnvelope(QJsonObject content, const FileFormat& format, int version)
{
    content["format"] = format.name;
    content["version"] = version;
    return content;
}

QString keyword(const QJsonValue& value)
{
    return QString::fromStdString(normalised(value.toString().toStdString()));
}

} // namespace ttt
