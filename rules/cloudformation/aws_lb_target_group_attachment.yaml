Version: 1
ResourceType: {From: aws_lb_target_group_attachment}
Properties:
  port: {ZeroIsUnset: true}
Set:
  Targets: '[{Id = self.target_id, Port = self.port, AvailabilityZone = self.availability_zone, QuicServerId = self.quic_server_id}]'
Fold:
  - {Into: self.target_group_arn, Type: aws_lb_target_group}
  - {Into: self.target_group_arn, Type: aws_alb_target_group}
Checked: {Against: requests}
