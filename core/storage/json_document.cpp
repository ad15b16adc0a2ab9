#include "storage/json_document.h"

#include "formats/typed_text.h"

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

/// Qt stops at the token after a comma that is missing or spare, often a line further down.
qsizetype lineAtFault(const QByteArray& json, const QJsonParseError& error)
{
    const auto endOfText = [&](qsizetype end) {
        while (end > 0 && QChar::isSpace(static_cast<uchar>(json[end - 1])))
            --end;
        return end;
    };
    const qsizetype stop = endOfText(std::min<qsizetype>(error.offset, json.size()));
    const QByteArray before = json.left(endOfText(std::max<qsizetype>(stop - 1, 0)));
    const bool wantedComma = error.error == QJsonParseError::MissingValueSeparator ||
                             error.error == QJsonParseError::UnterminatedObject;
    const bool commaIsMissing =
        wantedComma && error.offset < json.size() && !before.endsWith(',') && !before.endsWith('{');
    const bool commaIsSpare = error.error == QJsonParseError::MissingObject;
    return (commaIsMissing || commaIsSpare ? before : json.left(stop)).count('\n') + 1;
}

QStringDecoder decoderFor(const QByteArray& bytes)
{
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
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
    QStringDecoder decoder = decoderFor(bytes);
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return FileError{FileError::Kind::NotText};
    return text;
}

QString decodeLoosely(const QByteArray& bytes)
{
    return decoderFor(bytes).decode(bytes);
}

Expected<QJsonObject, FileError> parseDocument(const QString& text, const FileFormat& format)
{
    const QByteArray utf8 = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return FileError{FileError::Kind::TooDeep};
    if (error.error != QJsonParseError::NoError)
        return FileError{FileError::Kind::BadJson, QString::number(lineAtFault(utf8, error))};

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
