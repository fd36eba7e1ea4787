package org.quantsurv.error;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** An argument, a column or a cell cannot be used as it is given. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The argument or column. */
    private final String argument;

    /** The value as text. */
    private final @Nullable String value;

    /** The row, or -1. It is learnt further up the stack than the fault. */
    private long row = -1;

    /** What the message starts with. */
    private String place = "";

    /** Refuses the value of an argument or column. The value is null if it is missing, or if no one value is at fault. */
    public BadInputException(String argument, @Nullable Object value, String message) {
        super(message);
        this.argument = argument;
        this.value = value == null ? null : value.toString();
    }

    /** Records the row at fault and how the message names it, such as "line 12", and returns this exception. */
    public BadInputException at(long row, String place) {
        this.row = row;
        this.place = place.isEmpty() ? "" : place + ": ";
        return this;
    }

    /** Returns the name of the argument or column at fault. */
    public String argument() {
        return argument;
    }

    /** Returns the value at fault, as text. */
    public Optional<String> value() {
        return Optional.ofNullable(value);
    }

    /** Returns the position of the row at fault in its table or array, counted from 0. */
    public OptionalLong row() {
        return row < 0 ? OptionalLong.empty() : OptionalLong.of(row);
    }

    @Override
    public String getMessage() {
        return place + super.getMessage();
    }
}
