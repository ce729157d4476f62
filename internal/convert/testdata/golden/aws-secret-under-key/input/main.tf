variable "mail_login" { default = "Golden-mail-7" }

resource "aws_lambda_function" "api" {
  function_name = "api"
  role          = "arn:aws:iam::123456789012:role/api"
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.eu-west-1.amazonaws.com/api:1"
  environment {
    variables = {
      SMTP_PASSWORD       = var.mail_login
      DATABASE_URL        = "postgres://api:Golden-db-8@db.example.com/api"
      QUEUE_SECRET        = "prod/queue"
      PASSWORD_MIN_LENGTH = "12"
    }
  }
}
