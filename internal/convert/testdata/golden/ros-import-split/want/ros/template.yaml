ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  NestedStack1:
    Type: ALIYUN::ROS::Stack
    Properties:
      TemplateURL: oss://example-templates/shop/ros/stack-1.yaml
  NestedStack2:
    Type: ALIYUN::ROS::Stack
    Properties:
      Parameters:
        VpcMainQAAJYYTZTZVpcId:
          Fn::GetAtt:
            - NestedStack1
            - Outputs.VpcMainQAAJYYTZTZVpcId
      TemplateURL: oss://example-templates/shop/ros/stack-2.yaml
