# Returns the median time of up to 21 calls, stopping after a second.
medianSeconds <- function(work) {
  seconds <- NULL
  repeat {
    start <- Sys.time()
    work()
    seconds <- c(seconds, as.numeric(Sys.time() - start, units = "secs"))
    if (length(seconds) == 21 || sum(seconds) > 1) return(median(seconds))
  }
}
