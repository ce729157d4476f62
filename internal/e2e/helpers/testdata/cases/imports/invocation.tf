resource "aws_lambda_invocation" "seed" {
  function_name = "seed"
  input         = "{}"
}
