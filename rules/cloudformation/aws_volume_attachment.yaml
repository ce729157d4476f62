Version: 1
ResourceType: {From: aws_volume_attachment, To: AWS::EC2::VolumeAttachment}
Properties:
  device_name: Device
  instance_id: InstanceId
  volume_id: VolumeId
  force_detach: {OnDelete: 'the stack never forces a volume off its instance, and fails to delete the attachment while the volume is busy; unmount it first'}
  stop_instance_before_detaching: {OnDelete: 'the stack does not stop the instance before it detaches the volume; stop it, or unmount the volume, first'}
Beside:
  DeletionPolicy: 'self.skip_destroy == true ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy == true ? "Retain" : null'
Checked: {Against: requests}
