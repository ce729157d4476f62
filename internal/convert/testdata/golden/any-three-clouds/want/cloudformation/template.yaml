AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  NetworkingNetworkV2LabId:
    Type: String
    Description: The output for openstack_networking_network_v2.lab.id of heat/template.yaml
Resources:
  SsmParameterLabRAQVRUFXJQ:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /lab/network
      Type: String
      Value:
        Ref: NetworkingNetworkV2LabId
