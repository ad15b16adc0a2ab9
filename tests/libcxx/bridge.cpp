// Qt's functions that take or return std::string or std::function, for code built with libc++ (see
// link). It is compiled once with each library, and the halves call each other by plain pointers.

#include <QtCore/QMetaType>
#include <QtCore/QProcess>
#include <QtCore/QVariant>

namespace bridge {

using Converter = bool (*)(void* function, const void* from, void* to);

void setModifier(QProcess& process, void (*call)(void* function), void* function);
bool registerConverter(Converter call, void* function, QMetaType from, QMetaType to);

} // namespace bridge

#ifdef _LIBCPP_VERSION

QByteArray QByteArray::fromStdString(const std::string& text)
{
    return {text.data(), std::ssize(text)};
}

std::string QByteArray::toStdString() const
{
    return {constData(), static_cast<std::size_t>(size())};
}

std::string QString::toStdString() const
{
    return toUtf8().toStdString();
}

// The copies of the functions are never freed, which does no harm in a test.

void QProcess::setChildProcessModifier(const std::function<void()>& modifier)
{
    auto* copy = new std::function(modifier);
    setProperty("modifier", QVariant::fromValue<void*>(copy));
    bridge::setModifier(
        *this, [](void* function) { (*static_cast<std::function<void()>*>(function))(); }, copy);
}

std::function<void()> QProcess::childProcessModifier() const
{
    const auto* copy = static_cast<std::function<void()>*>(property("modifier").value<void*>());
    return copy ? *copy : nullptr;
}

bool QMetaType::registerConverterFunction(const ConverterFunction& converter, QMetaType from,
                                          QMetaType to)
{
    const auto call = [](void* function, const void* source, void* target) {
        return (*static_cast<ConverterFunction*>(function))(source, target);
    };
    return bridge::registerConverter(call, new std::function(converter), from, to);
}

bool QMetaType::registerMutableViewFunction(const MutableViewFunction&, QMetaType, QMetaType)
{
    return false; // nothing here changes a container through a QVariant
}

#else

void bridge::setModifier(QProcess& process, void (*call)(void*), void* function)
{
    process.setChildProcessModifier([=] { call(function); });
}

bool bridge::registerConverter(Converter call, void* function, QMetaType from, QMetaType to)
{
    return QMetaType::registerConverterFunction(
        [=](const void* source, void* target) { return call(function, source, target); }, from, to);
}

#endif
