resource "aws_efs_mount_target" "it" {
  file_system_id  = aws_efs_file_system.main.id
  subnet_id       = aws_subnet.a.id
  ip_address      = "10.0.1.60"
  ip_address_type = "IPV4_ONLY"
  security_groups = [aws_security_group.main.id] # needed
}

resource "aws_efs_file_system" "main" {
  creation_token = local.name
}
