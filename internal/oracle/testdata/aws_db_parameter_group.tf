resource "aws_db_parameter_group" "it" {
  name         = local.name
  family       = "mysql8.0"
  description  = "For many clients"
  skip_destroy = true
  tags         = local.tags
  parameter {
    name         = "Max_Connections"
    value        = "450"
    apply_method = "pending-reboot"
  }
  parameter {
    name  = "time_zone"
    value = "Europe/Paris"
  }
}
