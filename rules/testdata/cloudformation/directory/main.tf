provider "aws" { region = "us-east-1" }

resource "aws_directory_service_directory" "main" {
  description = "Staff"
  enable_sso  = true
  name        = "corp.example.com"
  password    = "Made-up-1234"
  short_name  = "example"
  size        = "Small"
  tags        = { team = "web" }
  vpc_settings {
    subnet_ids = ["subnet-0123456789abcdef0"]
    vpc_id     = "vpc-0123456789abcdef0"
  }
}

resource "aws_directory_service_directory" "microsoft" {
  edition    = "Standard"
  enable_sso = true
  name       = "ad.example.com"
  password   = "Made-up-5678"
  short_name = "example"
  type       = "MicrosoftAD"
  vpc_settings {
    subnet_ids = ["subnet-0123456789abcdef0"]
    vpc_id     = "vpc-0123456789abcdef0"
  }
}

output "id" { value = aws_directory_service_directory.main.id }
