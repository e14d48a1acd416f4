# Prints the expected values of crossed_test.cpp. It needs the package sandwich.
at <- 0:149
person <- (at * at + at %/% 7) %% 12
document <- (at * 7 + at %/% 11) %% 10 + 5 * (person %% 2)
data <- data.frame(
  person, document,
  value = sin(at) + cos(person * 2) + 3 * sin(document * 3), first = as.numeric(person %% 2 == 0),
  party = factor(person %% 3), outlet = factor(document %% 4), topic = factor(document %/% 7)
)
for (weight in list(1 / ave(at, person, FUN = length), rep(1, 150))) {
  data$weight <- weight
  for (model in c(value ~ first, value ~ first + party + outlet + topic)) {
    fit <- lm(model, data, weights = weight)
    variances <- sapply(c(~ person + document, ~person, ~document), function(cluster) {
      sandwich::vcovJK(fit, cluster = cluster, center = "estimate")["first", "first"]
    })
    cat(sprintf("%.9f, %.9f, ", coef(fit)["first"], sqrt(max(variances))))
  }
  cat("\n")
}
