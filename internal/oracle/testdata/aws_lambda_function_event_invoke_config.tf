locals {
  dead_arn  = "arn:aws:sqs:us-east-1:123456789012:dead"
  image     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:3"
  topic_arn = "arn:aws:sns:us-east-1:123456789012:ops"
}

resource "aws_lambda_function" "main" {
  function_name = "${local.name}-main"
  role          = aws_iam_role.main.arn
  package_type  = "Image"
  image_uri     = local.image
  publish       = true
}

resource "aws_lambda_function_event_invoke_config" "it" {
  function_name                = aws_lambda_function.main.function_name
  maximum_event_age_in_seconds = 90
  maximum_retry_attempts       = 1
  destination_config {
    on_failure {
      destination = local.dead_arn
    }
    on_success {
      destination = local.topic_arn
    }
  }
}

resource "aws_lambda_alias" "main" {
  name             = "live"
  function_name    = aws_lambda_function.main.function_name
  function_version = "1"
}

resource "aws_lambda_function_event_invoke_config" "it_alias" {
  function_name = aws_lambda_function.main.function_name
  qualifier     = aws_lambda_alias.main.name # needed
}
