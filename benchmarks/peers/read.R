# Seconds for data.table's fread to read a CSV file, and for model.matrix to encode it. As on our side, each is the
# fastest of at least four calls that together take at least the given seconds.
# Usage: Rscript read.R FILE
fastest <- function(seconds, call) {
  times <- c()
  while (length(times) < 4 || sum(times) < seconds) {
    start <- Sys.time()
    call()
    times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
  }
  min(times)
}

file <- commandArgs(TRUE)[1]
rows <- data.table::fread(file, data.table = FALSE, showProgress = FALSE)
rows <- rows[setdiff(names(rows), c("id", "time", "event"))]
options(na.action = "na.pass")  # ours keeps the rows with gaps too
cat(
  fastest(2, function() data.table::fread(file, nThread = parallel::detectCores(), showProgress = FALSE)),
  fastest(1, function() model.matrix(~ ., rows))
)
