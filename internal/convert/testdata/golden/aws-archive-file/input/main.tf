provider "aws" {
  region = "eu-west-1"
}

data "archive_file" "hello" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/hello.zip"
}

resource "aws_lambda_function" "hello" {
  function_name    = "hello"
  role             = "arn:aws:iam::111122223333:role/hello"
  runtime          = "python3.12"
  handler          = "hello.handle"
  filename         = data.archive_file.hello.output_path
  source_code_hash = data.archive_file.hello.output_base64sha256
}
