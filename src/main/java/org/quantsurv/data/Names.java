package org.quantsurv.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds columns by name: as spelled if possible, and otherwise without regard to letter case and spacing. */
final class Names {
    private final List<String> names;
    private final Map<String, List<Integer>> positions = new HashMap<>();

    Names(List<String> names) {
        this.names = names;
        for (int j = 0; j < names.size(); j++) {
            positions
                    .computeIfAbsent(key(names.get(j)), key -> new ArrayList<>())
                    .add(j);
        }
    }

    static String key(String name) {
        return Cells.nameKey(name).replace(" ", "");
    }

    boolean contains(String name) {
        return positions.containsKey(key(name));
    }

    int indexOf(String name) {
        List<Integer> alike = positions.get(key(name));
        if (alike == null) {
            throw new IllegalArgumentException(
                    "there is no column " + Cells.show(name) + "; the columns are " + Cells.list(names));
        }
        if (alike.size() == 1) {
            return alike.get(0);
        }
        List<Integer> exact =
                alike.stream().filter(j -> names.get(j).equals(name)).toList();
        if (exact.size() != 1) {
            throw new IllegalArgumentException(
                    alike.size() + " columns are named " + Cells.show(name) + "; give each a name of its own");
        }
        return exact.get(0);
    }
}
