# Seconds for base R to read a CSV file, and then to turn it into a design matrix.
# Usage: Rscript read.R FILE
file <- commandArgs(TRUE)[1]
reading <- system.time(rows <- read.csv(file))[[3]]
encoding <- system.time(model.matrix(~ ., rows[-(1:3)]))[[3]]
cat(reading, encoding)
