Version: 1
Draft: true
ResourceType: {From: aws_volume_attachment, To: AWS::EC2::VolumeAttachment}
Properties:
  instance_id: InstanceId
  volume_id: VolumeId
# Unmapped: device_name, force_detach, skip_destroy, stop_instance_before_detaching
