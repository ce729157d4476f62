Version: 1
ResourceType: {From: aws_volume_attachment, To: AWS::EC2::VolumeAttachment}
Properties:
  device_name: Device
  instance_id: InstanceId
  volume_id: VolumeId
  force_detach: {Harmless: it only changes how Terraform detaches the volume; CloudFormation never forces it}
  stop_instance_before_detaching: {Harmless: it only changes how Terraform detaches the volume; CloudFormation does not stop the instance}
Beside:
  DeletionPolicy: 'self.skip_destroy == true ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy == true ? "Retain" : null'
