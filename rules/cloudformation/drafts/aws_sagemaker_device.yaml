Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_device, To: AWS::SageMaker::Device}
Properties:
  device:
    To: Device
    Type: Map
    Schema:
      description: Description
      device_name: DeviceName
      iot_thing_name: IotThingName
  device_fleet_name: DeviceFleetName
