ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  EipAddressEdgeOIJMAPROWP:
    Type: ALIYUN::VPC::EIP
    Properties:
      Bandwidth: 5
      InstanceChargeType: Postpaid
      InternetChargeType: PayByBandwidth
      Name: edge
Outputs:
  Edge:
    Value:
      Fn::GetAtt:
        - EipAddressEdgeOIJMAPROWP
        - EipAddress
  EipAddressEdgeIpAddress:
    Description: "For another stack: alicloud_eip_address.edge.ip_address"
    Value:
      Fn::GetAtt:
        - EipAddressEdgeOIJMAPROWP
        - EipAddress
