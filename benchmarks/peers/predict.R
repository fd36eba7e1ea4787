# Predictions of one R survival model, at its defaults, for a case of the accuracy study.
# Usage: Rscript predict.R CASE cox|ranger|rfsrc|grf THREADS ANSWER
# ANSWER gets the seconds per fit and per curve, then a line of survival probabilities for each row of CASE.
arguments <- commandArgs(TRUE)
peer <- arguments[2]
threads <- as.integer(arguments[3])
options(rf.cores = threads)
library(survival)
invisible(loadNamespace(switch(peer, cox = "survival", rfsrc = "randomForestSRC", peer)))

wanted <- scan(arguments[1], sep = ",", nlines = 1, quiet = TRUE)
rows <- read.csv(arguments[1], header = FALSE, skip = 1)
fold <- rows[[1]]
rows <- rows[-1]
names(rows)[1:2] <- c("time", "event")
covariates <- function(part) as.matrix(part[-(1:2)])

train <- function(part) switch(peer,
  cox = coxph(Surv(time, event) ~ ., part, model = TRUE),
  ranger = ranger::ranger(Surv(time, event) ~ ., part, seed = 1, num.threads = threads, verbose = FALSE),
  rfsrc = randomForestSRC::rfsrc(Surv(time, event) ~ ., part, seed = -1),
  grf = grf::survival_forest(covariates(part), part$time, part$event, seed = 1, num.threads = threads))

# The step times, and a matrix with a curve in each row.
curves <- function(model, part) switch(peer,
  cox = { p <- survfit(model, part, se.fit = FALSE); list(at = p$time, value = t(p$surv)) },
  ranger = { p <- predict(model, part, num.threads = threads); list(at = p$unique.death.times, value = p$survival) },
  rfsrc = { p <- predict(model, part); list(at = p$time.interest, value = p$survival) },
  grf = { p <- predict(model, covariates(part), num.threads = threads); list(at = p$failure.times, value = p$predictions) })

answer <- matrix(1, nrow(rows), length(wanted))
seconds <- c(0, 0)
for (k in 0:max(fold)) {
  seconds <- seconds + c(
    system.time(model <- train(rows[fold != k, ]))[[3]] / (max(fold) + 1),
    system.time(predicted <- curves(model, rows[fold == k, ]))[[3]] / sum(fold >= 0))
  step <- findInterval(wanted, predicted$at)
  answer[fold == k, step > 0] <- predicted$value[, step[step > 0]]
}
writeLines(c(paste(seconds, collapse = ","), apply(answer, 1, paste, collapse = ",")), arguments[4])
