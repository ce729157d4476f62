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

resource "aws_lambda_function_url" "it" {
  function_name      = aws_lambda_function.main.function_name
  authorization_type = "AWS_IAM"
  invoke_mode        = "RESPONSE_STREAM"
  cors { # needed
    allow_credentials = true
    allow_headers     = ["date"]
    allow_methods     = ["GET"]
    allow_origins     = ["https://example.com"] # needed
    expose_headers    = ["etag"]
    max_age           = 70
  }
}

resource "aws_lambda_function_url" "it_public" {
  function_name      = aws_lambda_function.main.function_name
  authorization_type = "NONE"
}

resource "aws_lambda_alias" "main" {
  name             = "live"
  function_name    = aws_lambda_function.main.function_name
  function_version = "1"
}

resource "aws_lambda_function_url" "it_alias" {
  function_name      = aws_lambda_function.main.function_name
  qualifier          = aws_lambda_alias.main.name # needed
  authorization_type = "AWS_IAM"
}
