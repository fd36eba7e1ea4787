package org.quantsurv.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.error.BadInputException;

/** Finds columns by name: as spelled if possible, and otherwise without regard to letter case and spacing. */
public final class ColumnNames {
    private final List<String> names;
    private final Map<String, List<Integer>> positions = new HashMap<>();

    /** Indexes a header's names. */
    public ColumnNames(List<String> names) {
        this.names = names.stream().map(Cells::tidy).toList();
        for (int j = 0; j < names.size(); j++) {
            positions
                    .computeIfAbsent(key(names.get(j)), key -> new ArrayList<>())
                    .add(j);
        }
    }

    private static String key(String name) {
        return Cells.nameKey(name).replace(" ", "");
    }

    /** Returns whether any column has this name. */
    public boolean contains(String name) {
        return positions.containsKey(key(name));
    }

    /**
     * Returns the position of a column.
     *
     * @throws BadInputException if no column has this name, or several do
     */
    public int indexOf(String name) {
        List<Integer> alike = positions.get(key(name));
        if (alike == null) {
            throw new BadInputException(
                    name,
                    null,
                    "there is no column " + Cells.show(name) + "; the columns are " + Cells.list(names) + hint(name));
        }
        if (alike.size() == 1) {
            return alike.get(0);
        }
        List<Integer> exact =
                alike.stream().filter(j -> names.get(j).equals(name)).toList();
        if (exact.size() != 1) {
            throw new BadInputException(
                    name,
                    null,
                    alike.size() + " columns are named " + Cells.show(name) + "; give each a name of its own");
        }
        return exact.get(0);
    }

    /** R's formulas take expressions where ours take names. */
    private static String hint(String name) {
        if (name.contains("==")) {
            return "; name the column alone, and give the event's value separately";
        }
        return name.matches(".*[+^].*|(factor|as\\.factor|sqrt|exp|I|poly|ns|log2|log10)\\(.*")
                ? "; a term is a column, log(a), a:b or a*b, terms are listed with commas, and categories are declared separately"
                : "";
    }
}
