Version: 1
ResourceType: {From: aws_network_interface_attachment, To: AWS::EC2::NetworkInterfaceAttachment}
Properties:
  instance_id: InstanceId
  network_interface_id: NetworkInterfaceId
  device_index: DeviceIndex
  network_card_index: {Only: [0], Harmless: the first card is the default}
Constants: {DeleteOnTermination: false}
Attributes:
  id: AttachmentId
  attachment_id: AttachmentId
