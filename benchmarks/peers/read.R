# Seconds for data.table's fread to read a CSV file, and for model.matrix to encode it. As on our
# side, each is the median of three rounds after a warm-up, and a round repeats the call for at least 0.4 s.
# Usage: Rscript read.R FILE
seconds <- function(call) {
  round <- function() {
    start <- Sys.time()
    calls <- 0
    repeat {
      call()
      calls <- calls + 1
      elapsed <- as.numeric(Sys.time() - start, units = "secs")
      if (elapsed >= 0.4) return(elapsed / calls)
    }
  }
  median(replicate(4, round())[-1])
}

file <- commandArgs(TRUE)[1]
rows <- data.table::fread(file, data.table = FALSE, showProgress = FALSE)
rows <- rows[setdiff(names(rows), c("id", "time", "event"))]
options(na.action = "na.pass")  # ours keeps the rows with gaps too
cat(
  seconds(function() data.table::fread(file, nThread = parallel::detectCores(), showProgress = FALSE)),
  seconds(function() model.matrix(~ ., rows))
)
