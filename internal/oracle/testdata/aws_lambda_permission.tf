locals {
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

resource "aws_lambda_permission" "it" {
  function_name      = aws_lambda_function.main.function_name
  action             = "lambda:InvokeFunction"
  principal          = "sns.amazonaws.com"
  statement_id       = "from-topic"
  source_arn         = local.topic_arn
  source_account     = "210987654321"
  event_source_token = "skill"
  principal_org_id   = "o-abcdef1234"
}

resource "aws_lambda_alias" "main" {
  name             = "live"
  function_name    = aws_lambda_function.main.function_name
  function_version = "1"
}

resource "aws_lambda_permission" "it_url" {
  function_name            = aws_lambda_function.main.function_name
  qualifier                = aws_lambda_alias.main.name
  action                   = "lambda:InvokeFunctionUrl"
  principal                = "*"
  statement_id_prefix      = "url-"
  function_url_auth_type   = "AWS_IAM"
  invoked_via_function_url = true
}

resource "aws_lambda_permission" "it_by_arn" {
  function_name = aws_lambda_function.main.arn
  action        = "lambda:InvokeFunction"
  principal     = "210987654321"
  statement_id  = "from-account" # needed
}
