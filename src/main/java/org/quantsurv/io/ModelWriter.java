package org.quantsurv.io;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;
import org.quantsurv.io.Version2.ModelV2;

/** Writes a model's records as JSON, as the {@link Schema} describes. */
final class ModelWriter {
    static final String INDENT = "  ";

    private final JsonWriter out;
    private final Checksum checksum = new Checksum();

    private ModelWriter(JsonWriter out) {
        this.out = out;
    }

    /** Writes the model as the next value, and returns its checksum. */
    static String write(ModelV2 model, JsonWriter out) throws IOException {
        ModelWriter writer = new ModelWriter(out);
        writer.write(model, ModelV2.class, 0);
        return writer.checksum.toString();
    }

    private void write(Object value, Type type, long place) throws IOException {
        if (value instanceof double[] numbers) {
            writeNumbers(numbers, place);
        } else if (value instanceof Double number) {
            writeNumber(number, place);
        } else if (value instanceof Integer || value instanceof Long) {
            out.value(((Number) value).longValue());
            checksum.add(place, value.toString());
        } else if (value instanceof Boolean flag) {
            out.value(flag.booleanValue());
            checksum.add(place, flag.toString());
        } else if (value instanceof String text) {
            writeText(text, place);
        } else if (value instanceof List<?> list) {
            writeElements(list, type, place);
        } else if (value.getClass().isArray()) {
            writeElements(elements(value), type, place);
        } else if (value instanceof Map<?, ?> map) {
            writeMap(map, type, place);
        } else if (Schema.rawType(type).isInterface()) {
            out.beginObject();
            writeMember(Schema.kind(value.getClass()), value, value.getClass(), place);
            out.endObject();
        } else {
            writeRecord((Record) value, place);
        }
    }

    private void writeText(String text, long place) throws IOException {
        StringWriter quoted = new StringWriter();
        new JsonWriter(quoted).beginArray().value(text); // Gson 2.2.4 writes no text outside an array
        String literal = quoted.toString().substring(1);
        if (literal.length() > MeteredReader.LONGEST_VALUE
                || !StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw new BadInputException(
                    "model",
                    null,
                    "cannot save the text that starts "
                            + literal.substring(0, Math.min(40, literal.length()))
                            + ": it has over a million characters, or half of a surrogate pair");
        }
        out.value(text);
        checksum.add(place, text);
    }

    private void writeNumbers(double[] numbers, long place) throws IOException {
        out.beginArray();
        out.setIndent("");
        for (int i = 0; i < numbers.length; i++) {
            writeNumber(numbers[i], Checksum.place(place, i));
        }
        out.endArray();
        out.setIndent(INDENT);
    }

    private void writeNumber(double number, long place) throws IOException {
        long whole = (long) number;
        if (Double.compare((double) whole, number) == 0 && Math.abs(number) < 1e15) {
            out.value(whole);
        } else {
            out.value(number);
        }
        checksum.add(place, number);
    }

    private static List<Object> elements(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(i -> Array.get(array, i))
                .toList();
    }

    private void writeElements(List<?> elements, Type type, long place) throws IOException {
        out.beginArray();
        for (int i = 0; i < elements.size(); i++) {
            write(elements.get(i), Schema.elementType(type), Checksum.place(place, i));
        }
        out.endArray();
    }

    private void writeMap(Map<?, ?> map, Type type, long place) throws IOException {
        out.beginObject();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            writeMember(entry.getKey().toString(), entry.getValue(), Schema.elementType(type), place);
        }
        out.endObject();
    }

    private void writeRecord(Record record, long place) throws IOException {
        out.beginObject();
        for (RecordComponent component : Schema.components(record.getClass())) {
            Object value = valueOf(component, record);
            if (value != null) {
                writeMember(component.getName(), value, component.getGenericType(), place);
            }
        }
        out.endObject();
    }

    private void writeMember(String name, Object value, Type type, long parent) throws IOException {
        out.name(name);
        write(value, type, Checksum.place(parent, name));
    }

    private static @Nullable Object valueOf(RecordComponent component, Record record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + component, e);
        }
    }
}
