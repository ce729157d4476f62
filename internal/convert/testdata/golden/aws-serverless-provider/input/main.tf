variable "runtime" {
  default = "python3.13"
}

variable "layer_runtimes" {
  type    = list(string)
  default = ["python3.13"]
}

locals {
  role = "arn:aws:iam::111122223333:role/thumbnails"
}

resource "aws_lambda_function" "current" {
  function_name = "current"
  role          = local.role
  s3_bucket     = "releases"
  s3_key        = "current.zip"
  handler       = "main.run"
  runtime       = var.runtime
}

resource "aws_lambda_function" "retired" {
  function_name = "retired"
  role          = local.role
  s3_bucket     = "releases"
  s3_key        = "retired.zip"
  handler       = "main.run"
  runtime       = "python3.7"
}

resource "aws_lambda_function" "image" {
  function_name = "image"
  role          = local.role
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/thumbnails:5"
  handler       = "main.run"
  runtime       = "python3.7"
}

resource "aws_lambda_layer_version" "current" {
  layer_name          = "current"
  s3_bucket           = "releases"
  s3_key              = "current-layer.zip"
  compatible_runtimes = var.layer_runtimes
}

resource "aws_lambda_layer_version" "retired" {
  layer_name          = "retired"
  s3_bucket           = "releases"
  s3_key              = "retired-layer.zip"
  compatible_runtimes = ["nodejs14.x", "nodejs24.x"]
}

resource "aws_sns_topic" "uploads" {
  name                             = "uploads"
  lambda_success_feedback_role_arn = local.role
  sqs_failure_feedback_role_arn    = local.role
}
