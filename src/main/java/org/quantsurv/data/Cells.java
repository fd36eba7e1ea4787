package org.quantsurv.data;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Decimals;
import org.quantsurv.data.internal.Numbers;

/** What a cell means. Once read, a cell is null if missing, a finite Double, or a word: any other String. */
final class Cells {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", ".");
    private static final Set<String> TRUE = Set.of("true", "yes", "t", "y");
    private static final Set<String> FALSE = Set.of("false", "no", "f", "n");
    private static final List<Set<Object>> CODINGS = List.of(
            Set.of(1.0, 0.0, "true", "false", "yes", "no"),
            Set.of("t", "f", "true", "false"),
            Set.of("y", "n", "yes", "no"));
    private static final int LONGEST_SHOWN = 60;
    private static final int MOST_LISTED = 20;

    private Cells() {}

    static @Nullable Object read(@Nullable Object given) {
        if (given == null) {
            return null;
        }
        if (given instanceof Number number && !Double.isInfinite(number.doubleValue())) {
            return Double.isNaN(number.doubleValue()) ? null : number.doubleValue() + 0.0; // -0.0 becomes 0.0
        }
        String text = tidy(given.toString());
        if (isSurelyAWord(text)) {
            return text;
        }
        String folded = fold(text);
        double number = Decimals.parse(folded.replace('\u2212', '-'));
        if (Double.isFinite(number)) {
            return number + 0.0;
        }
        return MISSING.contains(folded) ? null : text;
    }

    /** A quick test that most words pass: it starts with a letter, and is longer than any mark of a missing value. */
    static boolean isSurelyAWord(String text) {
        return text.length() > "null".length()
                && Character.isLetter(text.charAt(0))
                && Character.isLetterOrDigit(text.charAt(text.length() - 1));
    }

    /** Returns what cells that stand for the same level have in common. */
    static Object key(Object cell) {
        return cell instanceof String word ? nameKey(word) : cell;
    }

    /** Returns the text without its letter case, spacing, Unicode form and final period. */
    static String nameKey(String text) {
        String folded = fold(tidy(text));
        return folded.length() > 1 && folded.endsWith(".") ? folded.substring(0, folded.length() - 1) : folded;
    }

    /** Returns 1 for 1, true and yes, 0 for 0, false and no, and NaN for other cells. */
    static double truth(Object cell) {
        if (cell instanceof Double number) {
            return number == 0 || number == 1 ? number : Double.NaN;
        }
        Object key = key(cell);
        if (TRUE.contains(key)) {
            return 1;
        }
        return FALSE.contains(key) ? 0 : Double.NaN;
    }

    /** Returns whether cells are one coding of true and false. Y, N and F are not: F may stand for "former". */
    static boolean areTruths(List<Object> cells) {
        List<Object> keys = cells.stream().map(Cells::key).toList();
        return CODINGS.stream().anyMatch(coding -> coding.containsAll(keys));
    }

    /** Returns the keys of the cells that these texts spell. */
    static Set<Object> keys(List<String> texts) {
        return texts.stream()
                .map(Cells::read)
                .filter(Objects::nonNull)
                .map(Cells::key)
                .collect(Collectors.toSet());
    }

    /** Returns a cell as text, with whole numbers written without a point. */
    static String spell(Object cell) {
        return cell instanceof Double number ? Numbers.exact(number) : cell.toString();
    }

    /** Returns a cell for a message: a number as it is, and a word quoted and cut short. */
    static String show(Object cell) {
        if (!(cell instanceof String word)) {
            return spell(cell);
        }
        boolean whole = word.codePointCount(0, word.length()) <= LONGEST_SHOWN;
        return '"' + (whole ? word : word.substring(0, word.offsetByCodePoints(0, LONGEST_SHOWN)) + "...") + '"';
    }

    /** Returns the first few cells for a message. */
    static String list(Collection<?> cells) {
        if (cells.isEmpty()) {
            return "none";
        }
        String shown = cells.stream().limit(MOST_LISTED).map(Cells::show).collect(Collectors.joining(", "));
        return cells.size() > MOST_LISTED ? shown + " and more" : shown;
    }

    /** Orders numbers by size, then words alphabetically. */
    static int compareKeys(Object a, Object b) {
        if (a instanceof Double x) {
            return b instanceof Double y ? Double.compare(x, y) : -1;
        }
        return b instanceof Double ? 1 : a.toString().compareTo(b.toString());
    }

    /** Returns the text with each run of spaces and control characters as one space, and none at the ends. */
    static String tidy(String text) {
        if (isVisibleAscii(text)) {
            return text;
        }
        StringBuilder tidy = new StringBuilder(text.length());
        boolean spaced = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isSpaceChar(c) || Character.isISOControl(c)) {
                spaced = !tidy.isEmpty();
            } else if (c != '\u200b' && c != '\ufeff') {
                tidy.append(spaced ? " " : "").append(c);
                spaced = false;
            }
        }
        return normalize(tidy.toString(), Normalizer.Form.NFC);
    }

    private static boolean isVisibleAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    private static String fold(String text) {
        return normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    private static String normalize(String text, Normalizer.Form form) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return Normalizer.normalize(text, form);
            }
        }
        return text;
    }
}
