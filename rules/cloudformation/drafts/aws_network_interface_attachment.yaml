Version: 1
Draft: true
ResourceType: {From: aws_network_interface_attachment, To: AWS::EC2::NetworkInterfaceAttachment}
Properties:
  device_index: DeviceIndex
  instance_id: InstanceId
  network_interface_id: NetworkInterfaceId
Attributes:
  attachment_id: AttachmentId
# Unmapped: network_card_index
