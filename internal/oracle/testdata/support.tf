# Resources that any seed may refer to. A variant gets only those that it uses.
# local.name is different in every variant.

locals {
  tags = { Team = "platform", "cost:centre" = "4711" }

  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::reports/*" }]
  })

  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })

  # These are only passed on, and the emulator does not look for them.
  key_arn  = "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-3333-4444-555555555555"
  role_arn = "arn:aws:iam::123456789012:role/worker"
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "a" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_subnet" "b" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.2.0/24"
  availability_zone = "us-east-1b"
}

resource "aws_security_group" "main" {
  name   = "${local.name}-main"
  vpc_id = aws_vpc.main.id
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_iam_role" "main" {
  name               = "${local.name}-main"
  assume_role_policy = local.trust
}

resource "aws_iam_policy" "main" {
  name   = "${local.name}-main"
  policy = local.policy
}

resource "aws_s3_bucket" "main" {
  bucket = "${local.name}-main"
}

resource "aws_sns_topic" "main" {
  name = "${local.name}-main"
}

resource "aws_sqs_queue" "main" {
  name = "${local.name}-main"
}

resource "aws_cloudwatch_log_group" "main" {
  name = "${local.name}-main"
}

resource "aws_lambda_function" "main" {
  function_name = "${local.name}-main"
  role          = aws_iam_role.main.arn
  filename      = "code.zip"
  handler       = "index.handler"
  runtime       = "python3.13"
}
