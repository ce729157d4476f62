Version: 1
Draft: true
ResourceType: {From: aws_vpc_endpoint_connection_notification, To: AWS::EC2::VPCEndpointConnectionNotification}
Properties:
  connection_events: ConnectionEvents
  connection_notification_arn: ConnectionNotificationArn
  vpc_endpoint_id: VPCEndpointId
Attributes:
  id: {Value: ref()}
# Unmapped: vpc_endpoint_service_id
