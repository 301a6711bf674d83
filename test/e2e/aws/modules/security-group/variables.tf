variable "name" {
  type = string
}

variable "vpc_id" {
  type = string
}

variable "egress" {
  description = "The TCP connections that members may open. All others are refused."
  type = list(object({
    description = string
    port        = number
    cidr_blocks = list(string)
  }))
}
