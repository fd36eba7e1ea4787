# The objective at kernlab's solution, with every time taken as an event.
# From this folder: Rscript kernlab.R > kernlab.csv
suppressMessages(library(kernlab))
cat("# kernlab", format(packageVersion("kernlab")), "on", R.version.string, "\n")
cat("data,lambda,tau,objective\n")
for (name in c("lung", "pbc")) {
  table <- read.csv(file.path("..", "data", paste0(name, ".csv")))
  x <- scale(as.matrix(table[-(1:2)]))
  y <- log(table$time)
  kernel <- rbfdot(0.2 / ncol(x))
  gram <- kernelMatrix(kernel, x)
  for (lambda in c(0.05, 1, 20)) for (tau in c(0.1, 0.5, 0.83)) {
    fit <- kqr(x, y, tau = tau, C = 1 / lambda, kernel = "rbfdot", kpar = kpar(kernel), scaled = FALSE)
    residual <- y - predict(fit, x)
    a <- alpha(fit)
    objective <- sum(residual * (tau - (residual < 0))) + lambda / 2 * drop(t(a) %*% gram %*% a)
    cat(sprintf("%s,%g,%g,%.12g\n", name, lambda, tau, objective))
  }
}
