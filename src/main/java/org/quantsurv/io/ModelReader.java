package org.quantsurv.io;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.internal.Decimals;

/**
 * Reads what {@link ModelWriter} wrote. Gson's record binding takes an absent number for 0 and an unknown constant for
 * null, skips unknown keys and boxes every number, so adapters that refuse those and also sum and meter each value
 * would replace nearly all of it.
 */
final class ModelReader {
    private final JsonReader in;
    private final MeteredReader meter;
    private final Checksum checksum = new Checksum();

    ModelReader(JsonReader in, MeteredReader meter) {
        this.in = in;
        this.meter = meter;
    }

    FittedModel readModel() throws IOException {
        return (FittedModel) read(FittedModel.class, 0);
    }

    /** Returns the checksum of what has been read. */
    String checksum() {
        return checksum.toString();
    }

    private Object read(Type type, long place) throws IOException {
        meter.beginValue();
        Class<?> raw = Schema.storedType(Schema.rawType(type));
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
        checksum.add(place, value instanceof Enum<?> constant ? constant.name() : value.toString());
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
        String text = in.nextString();
        if (type == String.class) {
            return text;
        }
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(text))
                .findFirst()
                .orElseThrow(() -> damage("an unknown choice"));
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
            elements.add(read(type, Checksum.place(place, elements.size())));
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
            map.put(name, read(type, Checksum.place(place, name)));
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
        Object value = read(kind, Checksum.place(place, name));
        in.endObject();
        return value;
    }

    private Object readRecord(Class<?> type, long place) throws IOException {
        RecordComponent[] components = type.getRecordComponents();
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
            values[k] = read(components[k].getGenericType(), Checksum.place(place, names.get(k)));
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
            return Schema.fromStored(type.getDeclaredConstructor(types).newInstance(values));
        } catch (IllegalArgumentException e) {
            throw damage("values that do not fit (" + e.getMessage() + ")");
        } catch (InvocationTargetException e) {
            throw damage("values that do not fit ("
                    + String.valueOf(e.getTargetException().getMessage()) + ")");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot construct " + type, e);
        }
    }

    private static boolean isNullable(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private DamageException damage(String found) {
        return new DamageException("it has " + found + " at " + in.getPath());
    }

    /** The text is JSON, but no model. */
    static final class DamageException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        DamageException(String message) {
            super(message);
        }
    }
}
