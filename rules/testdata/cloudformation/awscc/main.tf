provider "aws" {
  region = "us-east-1"
  assume_role { role_arn = "arn:aws:iam::111122223333:role/deploy" }
}

provider "awscc" {
  region      = "us-east-1"
  assume_role = { role_arn = "arn:aws:iam::111122223333:role/deploy" }
}

variable "team" { default = "web" }

resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }

# References go both ways.
resource "awscc_ec2_subnet" "web" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
  tags       = [{ key = "team", value = var.team }, { key = "empty", value = "" }]
}

resource "aws_network_interface" "web" { subnet_id = awscc_ec2_subnet.web.id }

# JSON in texts, at the top and within a list.
resource "awscc_iam_role" "app" {
  assume_role_policy_document = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
  policies = [{
    policy_name = "send"
    policy_document = jsonencode({
      Version   = "2012-10-17"
      Statement = [{ Effect = "Allow", Action = "sqs:SendMessage", Resource = awscc_sqs_queue.jobs.arn }]
    })
  }]
}

resource "awscc_sqs_queue" "jobs" {}

# The keys of a map stay as they are written.
resource "awscc_lambda_function" "app" {
  role          = awscc_iam_role.app.arn
  runtime       = "python3.13"
  handler       = "index.handler"
  code          = { s3_bucket = "code", s3_key = "app.zip" }
  environment   = { variables = { queue_url = awscc_sqs_queue.jobs.id, LogLevel = "info" } }
  architectures = []
}

resource "awscc_apigateway_rest_api" "shop" { name = "shop" }

# Its id has two keys, and a reference gives only one of them.
resource "awscc_apigateway_resource" "orders" {
  rest_api_id = awscc_apigateway_rest_api.shop.id
  parent_id   = awscc_apigateway_rest_api.shop.root_resource_id
  path_part   = "orders"
}

# A map of objects, and a property named Id.
resource "awscc_fis_experiment_template" "stop" {
  description     = "Stop a server"
  role_arn        = awscc_iam_role.app.arn
  stop_conditions = [{ source = "none" }]
  targets         = { web_servers = { resource_type = "aws:ec2:instance", selection_mode = "ALL", resource_tags = { team_name = "web" } } }
  tags            = { cost_centre = "shop" }
}

resource "awscc_rds_db_instance" "shop" {
  engine               = "mysql"
  db_instance_class    = "db.t3.micro"
  allocated_storage    = 20
  master_username      = "shop"
  master_user_password = "Made-up-1234"
}

resource "awscc_events_connection" "partner" {
  authorization_type = "API_KEY"
  auth_parameters    = { api_key_auth_parameters = { api_key_name = "key", api_key_value = "Made-up-5678" } }
}

output "orders" { value = awscc_apigateway_resource.orders.id }
output "experiment" { value = awscc_fis_experiment_template.stop.experiment_template_id }
output "database" { value = awscc_rds_db_instance.shop.endpoint.address }
output "function" { value = awscc_lambda_function.app.function_name }
