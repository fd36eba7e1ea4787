package org.quantsurv.io;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Decimals;
import org.quantsurv.io.Version1.ModelV1;
import org.quantsurv.io.Version2.ModelV2;

/**
 * Reads what {@link ModelWriter} wrote. Gson's record binding takes an absent number for 0,
 * skips unknown keys and boxes every number, so adapters that refuse those and also sum and meter each value
 * would replace nearly all of it.
 */
final class ModelReader {
    private static final int DEEPEST = 250;

    private final JsonReader in;
    private final MeteredReader meter;
    private final Checksum checksum = new Checksum();
    private final Deque<Object> path = new ArrayDeque<>();

    ModelReader(JsonReader in, MeteredReader meter) {
        this.in = in;
        this.meter = meter;
    }

    /** Reads the next value as a model of a format version, and migrates it to the newest. */
    ModelV2 readModel(int version) throws IOException {
        return version == 1 ? Migration.toVersion2((ModelV1) read(ModelV1.class, 0)) : (ModelV2) read(ModelV2.class, 0);
    }

    /** Passes over the next value, a piece at a time, so that the meter does not take it for one long value. */
    void skip() throws IOException {
        int depth = 0;
        do {
            meter.beginValue();
            JsonToken token = in.peek();
            switch (token) {
                case BEGIN_OBJECT -> in.beginObject();
                case BEGIN_ARRAY -> in.beginArray();
                case END_OBJECT -> in.endObject();
                case END_ARRAY -> in.endArray();
                default -> in.skipValue();
            }
            depth += switch (token) {
                case BEGIN_OBJECT, BEGIN_ARRAY -> 1;
                case END_OBJECT, END_ARRAY -> -1;
                default -> 0;
            };
            requireShallow(depth);
        } while (depth > 0);
    }

    /** Returns where the reading has got to, such as {@code $.model.forest.trees[2]}. */
    String path() {
        return path.stream()
                .map(step -> step instanceof Integer ? "[" + step + "]" : "." + step)
                .collect(Collectors.joining("", path.isEmpty() ? "$" : "$.model", ""));
    }

    /** Returns the checksum of what has been read. */
    String checksum() {
        return checksum.toString();
    }

    /** Reads the member with this name, or the element with this index. */
    private Object read(Type type, long parent, Object step) throws IOException {
        path.addLast(step);
        requireShallow(path.size());
        Object value = read(
                type,
                step instanceof Integer index ? Checksum.place(parent, index) : Checksum.place(parent, (String) step));
        path.removeLast();
        return value;
    }

    private static void requireShallow(int depth) {
        if (depth > DEEPEST) {
            throw new DamageException("it is nested more than " + DEEPEST + " deep");
        }
    }

    private Object read(Type type, long place) throws IOException {
        meter.beginValue();
        Class<?> raw = Schema.rawType(type);
        if (raw == double[].class) {
            return readNumbers(place);
        }
        if (raw == double.class || raw == Double.class) {
            return readNumber(place);
        }
        if (raw == List.class || raw.isArray()) {
            List<Object> elements = readElements(Schema.elementType(type), place);
            return raw.isArray() ? toArray(elements, raw.getComponentType()) : List.copyOf(elements);
        }
        if (raw == Map.class) {
            return readMap(Schema.elementType(type), place);
        }
        if (raw.isInterface()) {
            return readKind(raw, place);
        }
        if (raw.isRecord()) {
            return readRecord(raw, place);
        }
        Object value = readSimple(raw);
        checksum.add(place, value.toString());
        return value;
    }

    private Object readSimple(Class<?> type) throws IOException {
        if (type == boolean.class || type == Boolean.class) {
            return in.nextBoolean();
        }
        if (type == int.class || type == Integer.class) {
            return in.nextInt();
        }
        if (type == long.class || type == Long.class) {
            return in.nextLong();
        }
        return in.nextString();
    }

    private double readNumber(long place) throws IOException {
        double number = in.peek() == JsonToken.NUMBER ? Decimals.parse(in.nextString()) : Double.NaN;
        if (!Double.isFinite(number)) {
            throw damage("no finite number");
        }
        checksum.add(place, number);
        return number;
    }

    private double[] readNumbers(long place) throws IOException {
        double[] numbers = new double[16];
        int count = 0;
        in.beginArray();
        for (; in.hasNext(); count++) {
            meter.beginValue();
            if (count == numbers.length) {
                meter.reserve(2L * count * Double.BYTES);
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            numbers[count] = readNumber(Checksum.place(place, count));
        }
        in.endArray();
        meter.reserve(4L * count * Double.BYTES); // constructors copy their arrays, and check them against copies
        return Arrays.copyOf(numbers, count);
    }

    private List<Object> readElements(Type type, long place) throws IOException {
        List<Object> elements = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
            elements.add(read(type, place, elements.size()));
        }
        in.endArray();
        return elements;
    }

    private static Object toArray(List<Object> elements, Class<?> type) {
        Object array = Array.newInstance(type, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return array;
    }

    private Map<String, Object> readMap(Type type, long place) throws IOException {
        Map<String, Object> map = new LinkedHashMap<>();
        in.beginObject();
        while (in.hasNext()) {
            String name = in.nextName();
            map.put(name, read(type, place, name));
        }
        in.endObject();
        return map;
    }

    private Object readKind(Class<?> type, long place) throws IOException {
        in.beginObject();
        String name = in.nextName();
        Class<?> kind = Schema.kinds(type).get(name);
        if (kind == null) {
            throw damage("a kind that this release does not know");
        }
        Object value = read(kind, place, name);
        in.endObject();
        return value;
    }

    private Object readRecord(Class<?> type, long place) throws IOException {
        RecordComponent[] components = Schema.components(type);
        List<String> names = new ArrayList<>();
        for (RecordComponent component : components) {
            names.add(component.getName());
        }
        @Nullable Object[] values = new Object[components.length];
        in.beginObject();
        while (in.hasNext()) {
            int k = names.indexOf(in.nextName());
            if (k < 0 || values[k] != null) {
                throw damage("an unknown or repeated key");
            }
            values[k] = read(components[k].getGenericType(), place, names.get(k));
        }
        in.endObject();
        return construct(type, components, values);
    }

    private Object construct(Class<?> type, RecordComponent[] components, @Nullable Object[] values) {
        Class<?>[] types = new Class<?>[components.length];
        for (int k = 0; k < types.length; k++) {
            types[k] = components[k].getType();
            if (values[k] == null && !isNullable(components[k])) {
                throw damage("no " + components[k].getName());
            }
        }
        try {
            return type.getDeclaredConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot construct " + type, e);
        }
    }

    private static boolean isNullable(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private DamageException damage(String found) {
        return new DamageException("it has " + found + " at " + path());
    }

    /** The text is JSON, but no model. */
    static final class DamageException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        DamageException(String message) {
            super(message);
        }
    }
}
