# Rscript peers.R TASK MODEL RESPONSES [ITEMS]: prints the seconds taken and the log-likelihood.
# Each package runs with its own defaults, and without standard errors.
arguments <- commandArgs(trailingOnly = TRUE)
task <- arguments[1]
itemtype <- c("2pl" = "2PL", "3pl" = "3PL", gpcm = "gpcm", graded = "graded")[[arguments[2]]]
suppressMessages(library(if (task == "TAM") "TAM" else "mirt", character.only = TRUE))
scores <- read.csv(arguments[3])[, -1]

fit_mirt <- function() {
  model <- sprintf("F = 1-%d", ncol(scores))
  if (itemtype == "3PL") model <- sprintf("%s\nPRIOR = (1-%d, g, norm, -1.4, 0.5)", model, ncol(scores))
  mirt(scores, model, itemtype, verbose = FALSE)
}

# On the suspect items, on the others, and on all.
three_abilities <- function(fit) {
  suspect <- read.csv(arguments[4])$compromised == 1
  sapply(list(!suspect, suspect, logical(length(suspect))), function(hidden) {
    scores[, hidden] <- NA
    fscores(fit, method = "ML", response.pattern = scores, max_theta = 4)[, "F"]
  })
}
if (task == "fscores") fit <- fit_mirt()

# TAM reports its log-likelihood on 21 nodes, which is too rough to compare.
exact_log_likelihood <- function(fit) {
  nodes <- seq(-6, 6, by = 0.1)
  logits <- outer(fit$B[, 2, 1], nodes) - fit$xsi$xsi
  right <- as.matrix(scores)
  by_node <- right %*% plogis(logits, log.p = TRUE) + (1 - right) %*% plogis(-logits, log.p = TRUE)
  sum(log(exp(by_node) %*% (0.1 * dnorm(nodes))))
}

seconds <- system.time(
  fit <- switch(task,
    TAM = tam.mml.2pl(scores, verbose = FALSE),
    mirt = fit_mirt(),
    fscores = three_abilities(fit),
    "mirt-file-to-file" = write.csv(three_abilities(fit_mirt()), tempfile())
  )
)[["elapsed"]]
if (task == "mirt-file-to-file") seconds <- proc.time()[["elapsed"]]
log_likelihood <- switch(task, TAM = exact_log_likelihood(fit), mirt = extract.mirt(fit, "logLik"), NA)
cat("\nresult", seconds, sprintf("%.2f", log_likelihood), "\n")
