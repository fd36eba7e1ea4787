package org.quantsurv.io;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How a format version's records stand for JSON. A record is an object of its components, of which only a nullable one
 * may be absent. A sealed interface is an object whose one key names a kind, so a file never names a class.
 */
final class Schema {
    private static final Map<Class<?>, RecordComponent[]> COMPONENTS = new ConcurrentHashMap<>();

    private Schema() {}

    /** Returns the records that may stand for a sealed interface, by kind. */
    static Map<String, Class<?>> kinds(Class<?> type) {
        Map<String, Class<?>> kinds = new HashMap<>();
        for (Class<?> record : type.getPermittedSubclasses()) {
            kinds.put(kind(record), record);
        }
        return kinds;
    }

    /** Returns the kind that a record's name spells: "kaplan-meier" for {@code KaplanMeierV1}. */
    static String kind(Class<?> record) {
        String name = record.getSimpleName();
        StringBuilder kind = new StringBuilder();
        for (char c : name.substring(0, name.lastIndexOf('V')).toCharArray()) {
            kind.append(Character.isUpperCase(c) && !kind.isEmpty() ? "-" : "").append(Character.toLowerCase(c));
        }
        return kind.toString();
    }

    static RecordComponent[] components(Class<?> record) {
        return COMPONENTS.computeIfAbsent(record, Class::getRecordComponents);
    }

    static Class<?> rawType(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** Returns the type of the elements of an array or a list, or of the values of a map. */
    static Type elementType(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return arguments[arguments.length - 1];
        }
        return rawType(type).getComponentType();
    }
}
