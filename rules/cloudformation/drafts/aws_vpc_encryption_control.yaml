Version: 1
Draft: true
ResourceType: {From: aws_vpc_encryption_control, To: AWS::EC2::VPCEncryptionControl}
Properties:
  mode: Mode
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
  state: State
  state_message: StateMessage
# Unmapped: egress_only_internet_gateway_exclusion, elastic_file_system_exclusion, internet_gateway_exclusion, lambda_exclusion, nat_gateway_exclusion, virtual_private_gateway_exclusion, vpc_lattice_exclusion, vpc_peering_exclusion
