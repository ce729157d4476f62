Version: 1
Draft: true
ResourceType: {From: aws_appstream_fleet_stack_association, To: AWS::AppStream::StackFleetAssociation}
Properties:
  fleet_name: FleetName
  stack_name: StackName
Attributes:
  id: {Value: '"${self.fleet_name}/${self.stack_name}"'}
