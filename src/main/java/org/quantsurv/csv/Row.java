package org.quantsurv.csv;

import java.util.List;

/**
 * A record of a file.
 *
 * @param line the line that it starts on, counted from 1
 * @param cells its cells as they are written
 */
public record Row(long line, List<String> cells) {
    /** Returns a cell, which is empty past the end of a short row. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** Returns the total length of the cells. */
    public int characters() {
        int characters = 0;
        for (int j = 0; j < cells.size(); j++) {
            characters += cells.get(j).length();
        }
        return characters;
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    boolean isBlankFrom(int column) {
        for (int j = column; j < cells.size(); j++) {
            if (!cells.get(j).isBlank()) {
                return false;
            }
        }
        return true;
    }
}
