ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  EipAddressEdge0RWLQWQAUHW:
    Type: ALIYUN::VPC::EIP
    Properties:
      Bandwidth: 5
      InstanceChargeType: Postpaid
      InternetChargeType: PayByBandwidth
  EipAddressEdge1EOBGNALGEJ:
    Type: ALIYUN::VPC::EIP
    Properties:
      Bandwidth: 5
      InstanceChargeType: Postpaid
      InternetChargeType: PayByBandwidth
Outputs:
  AllowList:
    Value:
      Fn::Sub: ${EipAddressEdge0RWLQWQAUHW.EipAddress}/32,${EipAddressEdge1EOBGNALGEJ.EipAddress}/32
  ByName:
    Value:
      blue:
        Fn::GetAtt:
          - EipAddressEdge0RWLQWQAUHW
          - EipAddress
      green:
        Fn::GetAtt:
          - EipAddressEdge1EOBGNALGEJ
          - EipAddress
  Document:
    Value:
      Fn::Sub: '{"hosts":["${EipAddressEdge0RWLQWQAUHW.EipAddress}","${EipAddressEdge1EOBGNALGEJ.EipAddress}"]}'
  Encoded:
    Value:
      Fn::Replace:
        - "\n": ""
        - Fn::Base64Encode:
            Fn::Sub: host=${EipAddressEdge1EOBGNALGEJ.EipAddress} home=${!HOME}
  FirstOctet:
    Value:
      Fn::Select:
        - 0
        - Fn::Split:
            - "."
            - Fn::GetAtt:
                - EipAddressEdge0RWLQWQAUHW
                - EipAddress
