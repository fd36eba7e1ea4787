package org.quantsurv.data;

import java.util.ArrayList;
import java.util.List;

/** Shows what a table holds to the tests of other packages. */
public final class TableContents {
    private TableContents() {}

    /** Returns a line for each row, with its place and its cells. */
    public static List<String> of(Table table) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            StringBuilder line = new StringBuilder(table.place(row));
            for (int j = 0; j < table.names().size(); j++) {
                line.append('|').append(table.column(j).cell(row));
            }
            rows.add(line.toString());
        }
        return rows;
    }
}
