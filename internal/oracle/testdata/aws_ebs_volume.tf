resource "aws_ebs_volume" "it" {
  availability_zone = "us-east-1a"
  size              = 120 # needed
  type              = "gp3"
  iops              = 3300
  throughput        = 140
  encrypted         = true
  kms_key_id        = local.key_arn
  final_snapshot    = true
  tags              = local.tags
}

resource "aws_ebs_volume" "it_shared" {
  availability_zone          = "us-east-1b"
  snapshot_id                = "snap-0123456789abcdef0" # needed
  size                       = 90
  type                       = "io2"
  iops                       = 1200
  multi_attach_enabled       = true
  volume_initialization_rate = 150
}

# Modules give a volume that has no provisioned rate a zero.
resource "aws_ebs_volume" "it_plain" {
  availability_zone = "us-east-1a"
  size              = 30    # needed
  type              = "gp2" # needed
  iops              = 0     # needed
}
