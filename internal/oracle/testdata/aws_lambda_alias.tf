locals {
  image = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:3"
}

resource "aws_lambda_function" "main" {
  function_name = "${local.name}-main"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = local.image
  publish       = true
}

resource "aws_lambda_alias" "it" {
  name             = "live"
  function_name    = aws_lambda_function.main.function_name
  function_version = "1"
  description      = "What customers get"
  routing_config { # needed
    additional_version_weights = { "2" = 0.25 }
  }
}

resource "aws_lambda_alias" "it_by_arn" {
  name             = "live"
  function_name    = aws_lambda_function.main.arn
  function_version = "1"
}
