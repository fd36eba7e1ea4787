package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.quantsurv.cli.BatchScorer.Subject;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.csv.Row;
import org.quantsurv.csv.Selection;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.ColumnNames;
import org.quantsurv.data.Covariate;

/** Streams a file through a model: one thread reads and writes in order, and a few batches are scored at a time. */
final class Prediction {
    private static final int CELLS_PER_BATCH = 20_000;
    private static final int CHARACTERS_PER_BATCH = 200_000;
    // With more, the reader could not keep up and only memory would grow.
    private static final int MOST_THREADS = 16;

    private final CsvFile file;
    private final Selection covariates;
    private final int[] idColumns;
    private final List<String> header = new ArrayList<>();
    private final BatchScorer scorer;
    private final int rowsPerBatch;

    Prediction(FittedModel model, List<Measure> measures, CsvFile file, List<String> ids, List<String> missing) {
        this.file = file;
        ColumnNames names = new ColumnNames(file.names());
        idColumns = ids.stream().mapToInt(names::indexOf).toArray();
        covariates = file.select(model.encoding().covariates().stream()
                .map(Covariate::name)
                .map(name -> file.names().get(names.indexOf(name)))
                .toList());
        Arrays.stream(idColumns)
                .forEach(column ->
                        header.add(CsvOutput.asText(file.names().get(column).strip())));
        measures.forEach(measure -> header.add(measure.name()));
        scorer = new BatchScorer(model, measures, covariates.names(), missing);
        int width = covariates.names().size() + model.encoding().columnNames().size() + measures.size();
        rowsPerBatch = Math.max(1, CELLS_PER_BATCH / (width + ids.size()));
    }

    /** Writes the predictions, and returns what the user should know about them. */
    List<String> writeTo(PrintWriter out, int threads) throws IOException {
        int workers = Math.min(threads, MOST_THREADS);
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            stream(out, workers == 1 ? Runnable::run : pool, 2 * workers);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
        List<String> notes = new ArrayList<>(file.notes());
        notes.addAll(scorer.notes());
        return notes;
    }

    private void stream(PrintWriter out, Executor executor, int mostPending) throws IOException {
        Queue<CompletableFuture<String>> pending = new ArrayDeque<>();
        String unwritten = CsvOutput.lines(List.of(header)); // so that a fault in a small file leaves no output at all
        List<Subject> batch;
        do {
            List<Subject> subjects = nextBatch();
            batch = subjects;
            pending.add(CompletableFuture.supplyAsync(() -> scorer.score(subjects), executor));
            while (pending.size() > (batch.isEmpty() ? 0 : mostPending)) {
                out.write(unwritten + pending.remove().join());
                unwritten = "";
                if (out.checkError()) {
                    throw new IOException(Failures.LOST_OUTPUT);
                }
            }
        } while (!batch.isEmpty());
    }

    private List<Subject> nextBatch() {
        List<Subject> batch = new ArrayList<>();
        for (long characters = 0; batch.size() < rowsPerBatch && characters < CHARACTERS_PER_BATCH; ) {
            Row row = file.next();
            if (row == null) {
                break;
            }
            String[] ids = new String[idColumns.length];
            Arrays.setAll(ids, k -> CsvOutput.asText(row.cell(idColumns[k])));
            batch.add(new Subject(row.line(), List.of(ids), covariates.cells(row)));
            characters += row.characters();
        }
        return batch;
    }
}
