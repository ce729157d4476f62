resource "aws_lambda_invocation" "seed" {
  function_name = "seed"
  input         = jsonencode({ rows = 2 })
}

output "result" { value = aws_lambda_invocation.seed.result }
