resource "aws_iam_user" "ann" {
  name = "ann"
}

resource "aws_iam_group" "staff" {
  name = "staff"
}

resource "aws_db_instance" "main" {
  engine                      = "mysql"
  instance_class              = "db.t3.micro"
  allocated_storage           = 5
  username                    = "admin"
  manage_master_user_password = true
}

resource "aws_lambda_function" "web" {
  function_name = "web"
  role          = "arn:aws:iam::123456789012:role/web"
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"
}

output "user" { value = aws_iam_user.ann.unique_id }
output "group" { value = aws_iam_group.staff.unique_id }
output "version" { value = aws_db_instance.main.engine_version_actual }
output "size" { value = aws_lambda_function.web.source_code_size }
